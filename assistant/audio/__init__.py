"""16 kHz mono frames, from a microphone or a file, and whether they hold speech."""
