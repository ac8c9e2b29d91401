# Level 2: the repair. Steps run from top to bottom; docs/playbooks.md lists the steps and conditions.
level: 2

thresholds:
  # A compression counts only if the context fell by this share.
  min_reduction: 0.2
  # Without it, the handover note takes a tenth of the Bot's smallest window.
  # handover_characters: 8000
  compress_seconds: 660
  marker_seconds: 300
  # How long to wait when the user sends the marker.
  watch_seconds: 600

steps:
  - step: backup
  - step: checkpoint
  - step: unblock
    when: unblock_chosen
    on_failure: skip_member
  - step: reroute
    on_failure: skip_member
  - step: compress
    when: compress_chosen
    on_failure: continue
  - step: summarise
    when: [rotate_chosen, compress_did_not_help]
    on_failure: continue
  - step: rotate
    when: [rotate_chosen, compress_did_not_help]
    on_failure: skip_member
  - step: readback
    on_failure: rollback
  - step: level_3
    when: [rescue_chosen, rotated_unlinked]
  - step: marker
    when: marker_wanted
    on_failure: continue
  - step: acceptance
