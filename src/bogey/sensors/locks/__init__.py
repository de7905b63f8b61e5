"""`locks`: passive and active locks, paid for in FireCons (L1-L18)."""
