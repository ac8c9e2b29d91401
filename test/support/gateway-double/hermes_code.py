"""Does the gateway double's writing with a real Hermes' compressor and store. One JSON request a line, one reply.

Only the summariser's answer is scripted.
"""
import json
import os
import sys
import tempfile
import traceback
from pathlib import Path
from types import SimpleNamespace

# Before anything can fail, so that the other side never waits for a dead process to open them.
requests, replies = open(sys.argv[1], encoding="utf-8"), open(sys.argv[2], "w", encoding="utf-8")
home = tempfile.TemporaryDirectory()
os.environ["HERMES_HOME"] = home.name

from hermes_state import SessionDB


def append(db, session, messages):
    for message in messages:
        db.append_message(session, **message)


def compressor_with(summary, **options):
    from agent import context_compressor

    def answer(**_request):
        if summary is None:
            raise RuntimeError("HTTP 401: the summariser's key was refused")
        message = SimpleNamespace(content=summary)
        return SimpleNamespace(choices=[SimpleNamespace(message=message, finish_reason="stop")])

    context_compressor.call_llm = answer
    return context_compressor.ContextCompressor(
        "scripted", config_context_length=128_000, quiet_mode=True, abort_on_summary_failure=True, **options
    )


def compress(db, session, summary, child=None):
    """In place, or into `child`. A summary of None is a summariser that fails."""
    from agent.manual_compression_feedback import summarize_manual_compression
    from agent.model_metadata import estimate_messages_tokens_rough as tokens

    compressor = compressor_with(summary)
    before = db.get_messages_as_conversation(session)
    after = compressor.compress(json.loads(json.dumps(before)), force=True)
    if not any(message.get("_compressed_summary") for message in after):
        after = before
    report = summarize_manual_compression(before, after, tokens(before), tokens(after), compression_state=compressor)
    if after is before:
        return {"status": "noop", "summary": report}
    if child:
        row = db.get_session(session)
        db.publish_compression_child(
            parent_session_id=session, child_session_id=child, source=row["source"], model=row["model"],
            messages=after, require_compression_lease=False,
        )
    else:
        db.archive_and_compact(session, after)
    return {"message_count": len(after), "summary": report}


def prune_tool_results(db, session):
    compressor = compressor_with(None, proactive_prune_tokens=1)
    compressor.bind_session_state(session_db=db, session_id=session)
    return compressor.prune_tool_results_only(db.get_messages_as_conversation(session), current_tokens=10**6)[1]


def reset(db, session, child):
    def add_child(connection):
        parent = connection.execute("SELECT * FROM sessions WHERE id = ?", (session,)).fetchone()
        db._publish_child_session_row(
            connection, parent, parent_session_id=session, child_session_id=child, source=parent["source"],
            model=parent["model"], model_config={"_reset_from": session}, system_prompt=None, cwd=None,
            profile_name=None,
        )

    db._execute_write(add_child)
    db.end_session(session, "session_reset")


def label(db, session, title=None, **flags):
    if title is not None:
        db.set_session_title(session, title)
    for flag, value in flags.items():
        db._set_lineage_column(flag, session, int(value))


operations = {work.__name__: work for work in (append, compress, prune_tool_results, reset, label)}

for line in requests:
    request = json.loads(line)
    try:
        # Closed again at once: a stopped gateway holds no store.
        db = SessionDB(Path(request.pop("store")))
        try:
            reply = {"result": operations[request.pop("operation")](db, **request)}
        finally:
            db.close()
    except Exception:
        reply = {"error": traceback.format_exc()}
    print(json.dumps(reply), file=replies, flush=True)
