"""Makes and measures the Fox Den opponents: `solve`, `train`, `ladder` and `measure` are commands."""
