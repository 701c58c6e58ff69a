"""Runs in Home Assistant's own Python: adds the Wyoming integration, and speaks to it by Assist.

Takes a folder, Hearout's Wyoming port, and files of 16-bit samples. Prints each turn as JSON.
"""

import asyncio
import json
import sys
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import assist_pipeline, stt
from homeassistant.setup import async_setup_component

UNUSED = ("tts_engine", "tts_language", "tts_voice", "wake_word_entity", "wake_word_id")
PIPELINE = {
    "name": "Hearout",
    "stt_engine": "stt.hearout",
    "conversation_engine": "conversation.hearout",
    **dict.fromkeys(("language", "stt_language", "conversation_language"), "en"),
    **dict.fromkeys(UNUSED),
}


async def started(folder, port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    ffmpeg = str(Path(sys.executable).with_name("ffmpeg"))
    config = {"http": {"server_host": ["127.0.0.1"]}, "ffmpeg": {"ffmpeg_bin": ffmpeg}}
    for name in ("homeassistant", "http", "ffmpeg", "wyoming"):
        assert await async_setup_component(hass, name, config)
    flows = hass.config_entries.flow
    form = await flows.async_init("wyoming", context={"source": "user"})
    await flows.async_configure(form["flow_id"], {"host": "127.0.0.1", "port": int(port)})
    await hass.async_block_till_done()
    return hass


async def microphone(path):
    """It stays open for longer than any turn, so it is Hearout that must end that."""
    sound = Path(path).read_bytes() + bytes(32_000 * 60)
    for start in range(0, len(sound), 640):
        yield sound[start : start + 640]
        await asyncio.sleep(0.02)


async def main(folder, port, *paths):
    hass, conversation = await started(folder, port), None
    pipeline = await hass.data["assist_pipeline"].pipeline_store.async_create_item(PIPELINE)
    sound = stt.SpeechMetadata("en", stt.AudioFormats.WAV, stt.AudioCodecs.PCM, 16, 16000, 1)
    for path in paths:
        events = []
        await assist_pipeline.async_pipeline_from_audio_stream(
            hass,
            context=core.Context(),
            event_callback=events.append,
            stt_metadata=sound,
            stt_stream=microphone(path),
            pipeline_id=pipeline.id,
            conversation_id=conversation,
            end_stage=assist_pipeline.PipelineStage.INTENT,
        )
        (result,) = (each.data["intent_output"] for each in events if each.type == "intent-end")
        conversation, said = result["conversation_id"], result["response"]["speech"]["plain"]
        print(json.dumps([said["speech"], result["continue_conversation"]]))
    await hass.async_stop(force=True)


asyncio.run(main(*sys.argv[1:]))
