name: none
title: No magic
about: The same party casting nothing. It is the floor that every system should beat.
