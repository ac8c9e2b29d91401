# Level 1, the read-only diagnosis. docs/verdicts.md explains each verdict.
level: 1

thresholds:
  # Shares of the primary model's context window.
  checkpoint_at: 0.35
  compress_at: 0.45
  # How many of a member's latest turns are read from the logs.
  turns_examined: 10
  # Under this size, compressing cannot be the cure for an overflow.
  small_session_tokens: 20000
  # From this size, empty replies are put down to the context whatever the window.
  large_session_tokens: 150000
  # Turns in a row that must be rejected in the same way.
  rejected_turns: 2
  # Within one turn: identical tool calls in a row, and tool timeouts.
  repeated_calls: 4
  tool_timeouts: 3
  # One wait of this length makes a Bot slow: a model call, retries, a compression, a tool or the queue.
  slow_seconds: 60
  # A turn with no sign of life for this long is no longer called working.
  stall_minutes: 10
  # How long a room or a messaging platform may take to show an answer.
  delivery_seconds: 30
  # From this size of state.db, `hermes sessions optimize` is advised.
  large_store_megabytes: 500

# Every rule is tried. The gravest colour wins, and within a colour the rule that comes first.
# A rule that is not listed takes its shipped place.
steps:
  - step: remote
  - step: storage_fault
  - step: platform_down
  - step: config_error
  - step: stale_mapping
  - step: waiting_on_user
  - step: backend_fault
  - step: room_blocked
  - step: session_locked
  - step: stale_route
  - step: primary_broken
  - step: missing_key
  - step: truncated
  - step: context_overflow
  - step: history_rejected
  - step: agent_loop
  - step: request_refused
  - step: delivery_gap
  - step: dropped_message
  - step: held
  - step: rate_limited
  - step: provider_unstable
  - step: no_reply
  - step: on_fallback
  - step: context_high
  - step: slow
  - step: not_dispatched
  - step: working
  - step: answered
