"""Whether the reader's packages are here, found out without the time and memory that importing them takes."""

from importlib.util import find_spec

HOW_TO_GET_IT = "The card reader is not installed. In Pegboard's folder, run: pip install '.[sight]'"


def reader_is_installed() -> bool:
    return all(find_spec(package) for package in ("numpy", "onnxruntime"))
