"""Hearout inside another Python program. These names are public; docs/interface.md lists them."""

import asyncio
import functools
import math
from pathlib import Path
from typing import Any

from assistant.audio import files
from assistant.conversation.choice import open_responder
from assistant.conversation.conversations import Conversations, Message
from assistant.errors import HearoutError
from assistant.listening.assistant import Assistant
from assistant.listening.events import Spoken, as_json
from assistant.listening.playback import Playback
from assistant.settings import load_settings

__all__ = ["Hearout", "HearoutError"]

_MOST_CONVERSATIONS = 10_000


class Hearout:
    """Any setting may be given by name, such as `offline=True`. Threads may share one."""

    def __init__(self, config: str | Path | None = None, **settings: Any) -> None:
        self._settings = load_settings(Path(config) if config else None).changed(
            settings, "Hearout()"
        )
        self._actions = open_responder(self._settings)
        self._conversations = Conversations(self._actions, _MOST_CONVERSATIONS, math.inf)

    @functools.cached_property
    def _assistant(self) -> Assistant:
        return Assistant(self._settings.changed({"push_to_talk": False}, "listen"), self._actions)

    def chat(self, text: str, conversation: str | int = "default") -> dict[str, Any]:
        """The reply, as `hearout chat --json` gives it."""
        return self._conversations.say(Message(text=text, conversation=conversation))

    def listen(self, path: str | Path) -> list[dict[str, Any]]:
        """The replies to an audio file, as `hearout listen --json` gives them."""
        playback = Playback(self._assistant)
        events = [*playback.play(files.read_blocks(Path(path))), *playback.finish_turn()]
        return [as_json(each) for each in events if isinstance(each, Spoken)]

    async def chat_async(self, text: str, conversation: str | int = "default") -> dict[str, Any]:
        """`chat` on a thread, so that the event loop and other conversations go on meanwhile."""
        return await asyncio.to_thread(self.chat, text, conversation)

    async def listen_async(self, path: str | Path) -> list[dict[str, Any]]:
        return await asyncio.to_thread(self.listen, path)
