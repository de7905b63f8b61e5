"""Every secret that the game declares, each with twins that differ in it and a planted leak."""
