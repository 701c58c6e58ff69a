"""What the skills know of the home: its clock, its country, and what it keeps."""
