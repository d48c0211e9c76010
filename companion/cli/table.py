"""`aviation table`: the real board."""

from functools import partial

from companion.cli.launch import add_options, launch

add_arguments = partial(add_options, mode="table")
run = partial(launch, "table")
