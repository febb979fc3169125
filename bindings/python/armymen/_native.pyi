"""SWIG's wrapping of the C calls and structs, under their C names."""

from typing import Any

def __getattr__(name: str) -> Any: ...
