"""`aviation touch`: the touchscreen referee."""

from functools import partial

from companion.cli.launch import add_options, launch

add_arguments = partial(add_options, mode="touch")
run = partial(launch, "touch")
