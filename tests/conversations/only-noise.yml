about: A minute of hiss gets no reply.
noise: {level_db: -35}
turns:
  - pause_s: 60
  - expect: nothing
