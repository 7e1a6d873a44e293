check50:
  checks: duel_checks.py
