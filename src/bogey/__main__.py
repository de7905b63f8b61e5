"""`python -m bogey`."""

from bogey.cli.main import main

if __name__ == "__main__":
    main()
