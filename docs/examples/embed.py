#!/usr/bin/env python3
"""Prints the tiles of one level through ctypes: embed.py SEED"""
import sys
from ctypes import CDLL, POINTER, Structure, byref, c_bool, c_char_p, c_int32, c_uint32, c_uint64, c_void_p


class Pair(Structure):  # RdPoint, or RdSize
    _fields_ = [("x", c_int32), ("y", c_int32)]


class Options(Structure):
    _fields_ = [
        ("layout", c_int32), ("connector", c_int32), ("size", Pair), ("rooms", c_int32),
        ("room_min", Pair), ("room_max", Pair), ("shapes", c_uint32), ("loops", c_int32),
        ("plan", c_void_p), ("prefabs", c_void_p * 8), ("mix", c_int32 * 3), ("cells", c_int32),
        ("one_ring", c_bool), ("side_rooms", c_int32),
    ]


class Level(Structure):  # as far as this program reads it
    _fields_ = [
        ("size", Pair), ("layout", c_int32), ("connector", c_int32), ("arrays", c_void_p * 5),
        ("counts", c_int32 * 3), ("start", Pair), ("exit", Pair),
    ]


class Error(Structure):
    _fields_ = [(name, c_int32) for name in ("code", "count", "wanted", "line", "column", "offset")]


rd = CDLL("libraydelve.so.3")
for function, result, arguments in [
    (rd.rd_generator_new, c_void_p, [c_void_p]),
    (rd.rd_generator_free, None, [c_void_p]),
    (rd.rd_generate, POINTER(Level), [c_void_p, POINTER(Options), c_uint64, c_int32, c_void_p, POINTER(Error)]),
    (rd.rd_tile_at, c_int32, [POINTER(Level), Pair]),
    (rd.rd_error_text, c_char_p, [c_int32]),
]:
    function.restype, function.argtypes = result, arguments

generator = rd.rd_generator_new(None)
if not generator:
    raise MemoryError
seed, error = int(sys.argv[1]) if len(sys.argv) > 1 else 0, Error()
found = rd.rd_generate(generator, byref(Options(size=Pair(80, 20), loops=2)), seed, 1, None, byref(error))
if not found:
    sys.exit(rd.rd_error_text(error.code).decode())
level = found.contents
ends = {(level.start.x, level.start.y): "<", (level.exit.x, level.exit.y): ">"}
for y in range(level.size.y):
    print("".join(ends.get((x, y)) or " #.+,"[rd.rd_tile_at(found, Pair(x, y))] for x in range(level.size.x)))
rd.rd_generator_free(generator)
