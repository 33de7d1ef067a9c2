"""Matches, records, settings and the thinking process. Internal, and free of pygame."""
