"""Uses two compiled libraries, in the folder that the argument names, through ctypes."""

import sys
from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_double, c_int
from ctypes import c_size_t, c_uint64, c_void_p

THROWN = 1
Mapper = CFUNCTYPE(c_int, c_uint64, c_void_p, c_double, POINTER(c_double))


class String(Structure):
    _fields_ = [("data", c_char_p), ("length", c_size_t)]


def string(text):
    data = text.encode()
    return String(data, len(data))


@Mapper
def square(_instance, _user_data, n, result):
    result[0] = n * n
    return 0


shapes = CDLL(sys.argv[1] + "/libshapes.so")
counter = CDLL(sys.argv[1] + "/libcounter.so")
shapes.shapes_last_error.restype = c_char_p
one, other, handle = c_uint64(), c_uint64(), c_uint64()
number, text = c_double(), String()

assert shapes.shapes_instance_create(byref(one)) == 0
assert counter.counter_instance_create(byref(other)) == 0
assert counter.counter_bump(other, c_double(2), byref(number)) == 0 and number.value == 102
assert shapes.shapes_greet(one, string("Zoë"), byref(text)) == 0
assert text.data.decode() == "Hello, Zoë! (3)"
assert shapes.shapes_Mapper_new(one, square, None, byref(handle)) == 0
assert shapes.shapes_sumMapped(one, c_double(3), handle, byref(number)) == 0 and number.value == 14
assert shapes.shapes_fail(one, string("no"), byref(number)) == THROWN
assert shapes.shapes_last_error() == b"RangeError: no"
assert shapes.shapes_instance_destroy(one) == 0
assert counter.counter_instance_destroy(other) == 0
print("passed")
