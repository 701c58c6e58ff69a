"""What Hearout can do. These names are public, for writing a skill: see docs/skills.md."""

from assistant.dialogue.skill import Answer, Hole, Reading, Skill
from assistant.dialogue.state import Request

__all__ = ["Answer", "Hole", "Reading", "Request", "Skill"]
