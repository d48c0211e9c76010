"""An umpire for air war, with model aircraft or on a plotting table. None of it enters Aviation.

The tables (`scores`, `flak`, `passes`, `kinds`, `bombsight`) answer without a battle. `battle.Battle` keeps
the books of one. `actions/` says what each action does, and `sequence/` which may be taken now.
"""
