"""The big screen's side of phones: the code to scan, who is in, and their cheers."""
