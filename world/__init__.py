"""The Django app: rules, charts, tables and the services that join them."""
