"""`aviation sim`: the simulator."""

from functools import partial

from companion.cli.launch import add_options, launch

add_arguments = partial(add_options, mode="sim")
run = partial(launch, "sim")
