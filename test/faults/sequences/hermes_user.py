"""What users do in Hermes, done with Hermes' own store code. One JSON request a line; no store stays open between them."""
import inspect
import json
import sys
import time
from pathlib import Path

from hermes_state import SessionDB

real_time = time.time
clock = {"ahead": 0}
time.time = lambda: real_time() + clock["ahead"]


def call(method, *args, **newer):
    """Passes those of the keyword arguments that this build has."""
    known = inspect.signature(method).parameters
    return method(*args, **{name: value for name, value in newer.items() if name in known})


def spoken(db, session):
    return [{"role": m["role"], "content": m["content"]} for m in db.get_messages(session)]


def create(db, session, title):
    db.create_session(session, "desktop")
    db.set_session_title(session, title)


CHAT = {"session_key": "agent:main:telegram:dm:4242", "user_id": "4242", "chat_id": "4242", "chat_type": "dm"}


def open_chat(db, session):
    db.create_session(session, "telegram", **CHAT)
    entry = {"session_id": session, "platform": "telegram", "origin": {"chat_id": "4242"}, "last_prompt_tokens": 9000}
    db.replace_gateway_routing_entries({CHAT["session_key"]: json.dumps(entry)}, scope="sessions")


def leave_chat(db, session):
    db.end_session(session, "session_reset")


def recover_chat(db):
    return (db.find_latest_gateway_session_for_peer(source="telegram", **CHAT) or {}).get("id")


def resume(db, pointer, title):
    """As Desktop: the stored id, else the title. Returns the session reached and what its model would be sent."""
    row = (pointer and db.get_session(pointer)) or db.get_session_by_title(title)
    if not row:
        return None
    session = db.resolve_resume_session_id(row["id"])
    texts = [m["content"] for m in spoken(db, session)]
    return {"session": session, "texts": texts, "closed": db.get_session(session)["end_reason"] == "compression"}


def chat(db, session, texts):
    db.reopen_session(session)
    for index, text in enumerate(texts):
        db.append_message(session, "assistant" if index % 2 else "user", text)


def edit(db, session, keep):
    call(db.replace_messages, session, spoken(db, session)[:keep], **(
        {"active_only": True, "archive_dropped": True}
        if "archive_dropped" in inspect.signature(db.replace_messages).parameters else {}))


def undo(db, session, keep):
    db.rewind_to_message(session, db.get_messages(session)[keep]["id"])


def branch(db, session, child):
    db.create_session(child, "desktop", parent_session_id=session, model_config={"_branched_from": session})
    for message in spoken(db, session):
        db.append_message(child, message["role"], message["content"])
    db.set_session_title(child, f"Branch {child}")


def compact(db, session, summary):
    tail = spoken(db, session)[-2:]
    call(db.archive_and_compact, session, [{"role": "user", "content": summary}, *tail], tail_count=len(tail))


def delete(db, session):
    db.delete_session(session)


def prune(db):
    db.prune_sessions(older_than_days=None, started_before=time.time() + 10**9)


def rename(db, session, title):
    db.set_session_title(session, title)


for line in sys.stdin:
    request = json.loads(line)
    clock["ahead"] = request["aheadMs"] / 1000
    db = SessionDB(db_path=Path(request["store"]))
    try:
        reply = {"result": globals()[request["action"]](db, *request["args"])}
    except Exception as error:
        reply = {"error": repr(error)}
    db.close()
    print(json.dumps(reply), flush=True)
