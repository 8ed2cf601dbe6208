"""The web side: pages, the client and the API. A view asks a service, and draws the answer."""
