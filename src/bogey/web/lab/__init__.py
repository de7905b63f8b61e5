"""The lab's page: the sensor calculator, and playtests for the host."""
