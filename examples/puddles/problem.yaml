problem_format_version: 2025-09
name: Puddles
uuid: 6d0c2f0e-5b7a-4c53-9a41-7e8f1d2b3c64
license: cc0
rights_owner: The gridwalk authors
limits:
  time_limit: 2.0
