# Level 3: clear what Desktop has stored about a member. It runs where level 2 says `level_3`, with Desktop quit.
level: 3

thresholds:
  # How long to wait for the user to start Desktop again.
  reload_seconds: 600

steps:
  - step: backup_storage
    on_failure: rollback
  - step: rescue
    on_failure: skip_member
  - step: reload_readback
    on_failure: continue
