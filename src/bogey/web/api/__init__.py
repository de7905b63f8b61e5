"""The API that a script needs: games, reports, orders and the stream of changes."""
