"""The referee, and the plain data that goes in and out: intents, events and snapshots."""
