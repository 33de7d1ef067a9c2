"""The commands for Fox Den: `solve`, `train`, `deals`, `puzzles`, `ladder` and `measure`."""
