// Written by scripts/make-stock.
