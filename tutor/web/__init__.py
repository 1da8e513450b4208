"""The book on the web: the local server, the static site and the printed form."""
