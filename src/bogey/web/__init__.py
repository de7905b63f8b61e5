"""The web app: its pages, its API and the server behind them."""
