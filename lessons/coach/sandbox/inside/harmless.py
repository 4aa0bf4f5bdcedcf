"""What the confinement lets through. Anything that is not named here is refused."""

import sys

# Audit events, as listed under "Audit events table" in Python's documentation.
EVENTS = frozenset(
    """
    compile exec os.chdir os.putenv os.unsetenv os.walk os.fwalk os.listdrives
    socket.gethostname webbrowser.open mmap.__new__ sqlite3.connect/handle
    msvcrt.get_osfhandle _winapi.CreatePipe winreg.OpenKey winreg.OpenKey/result
    winreg.QueryValue winreg.EnumKey winreg.EnumValue winreg.QueryInfoKey
    ctypes.dlopen ctypes.create_string_buffer ctypes.create_unicode_buffer
    ctypes.get_errno ctypes.get_last_error
    sys._getframe sys._getframemodulename sys._current_frames sys.settrace
    sys.setprofile sys.excepthook sys.unraisablehook sys.set_asyncgen_hooks_firstiter
    sys.set_asyncgen_hooks_finalizer
    shutil.copyfile shutil.copymode shutil.copystat shutil.copytree shutil.move
    """.split()
)
# Events that begin so either stay inside Python, or lead to others that are watched.
FAMILIES = tuple(
    f"{name}."
    for name in """
    object builtins code function marshal pickle array gc time _thread glob pathlib
    tempfile
    """.split()
)
# Importing ctypes needs the first. Many Tk programs use the others to look sharp.
WINDOWS_CALLS = ("GetLastError", "SetProcessDpiAwareness", "SetProcessDPIAware")
# Python lists these to find a module.
IMPORT_FOLDERS = tuple(sys.path)

# Python's compiled modules that only work things out, or announce all that they do.
MODULES = frozenset(
    """
    array atexit binascii cmath errno fcntl gc grp itertools marshal math mmap msvcrt
    pwd pyexpat select termios time unicodedata winreg zlib _abc _ast _asyncio _bisect
    _blake2 _bz2 _collections _contextvars _csv _ctypes _datetime _decimal _elementtree
    _functools _hashlib _heapq _hmac _json _locale _lzma _math_integer _md5
    _multibytecodec _opcode _operator _overlapped _pickle _queue _random _socket
    _sqlite3 _sre _stat _statistics _string _struct _suggestions _symtable _sysconfig
    _tokenize _types _typing _uuid _weakref _winapi _zoneinfo _zstd
    """.split()
)


def is_known_module(name: str) -> bool:
    return name in MODULES or name.startswith(("_sha", "_codecs"))
