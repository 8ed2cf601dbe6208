"""What the server's own life sets off: starting, the sweep, logins, and removal."""
