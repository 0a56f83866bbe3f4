"""The web server: routes, sockets and live tables. It knows no game's rules."""
