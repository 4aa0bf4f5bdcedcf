# Tcl, the language inside tkinter, has commands of its own for files and programs.
# Its makers hide all of those from a "safe" interpreter, so this asks for their list,
# and refuses everything on it that is not let through below.
#
# `::gridcade::ask` is `Confinement.answer_tcl`, in Python.

proc ::gridcade::require {wish {path ""}} {
    set refusal [::gridcade::ask $wish $path]
    if {$refusal ne ""} {error $refusal}
}

proc ::gridcade::take_away {command} {
    proc $command args [list ::gridcade::require [namespace tail $command]]
}

apply {{} {
    # These only look, or are watched further down. `file` leads to tcl:file:NAME.
    set let_through {
        file encoding fconfigure pwd exit open source tcl:encoding:dirs
        tcl:file:dirname tcl:file:extension tcl:file:rootname tcl:file:tail
        tcl:file:nativename tcl:file:normalize tcl:file:exists tcl:file:isdirectory
        tcl:file:isfile tcl:file:readable tcl:file:size
        tcl:info:cmdtype tcl:info:nameofexecutable
    }
    set safe [interp create -safe]
    foreach name [interp hidden $safe] {
        if {$name ni $let_through} {::gridcade::take_away ::[string map {: ::} $name]}
    }
    interp delete $safe
    # Tk's `send` runs a command in another program.
    ::gridcade::take_away ::send
}}

# A watcher is given each call of its command, before the call is made.

proc ::gridcade::watch_interp {call _} {
    if {[lindex $call 1] ni {issafe alias bgerror}} {require interp}
}

proc ::gridcade::watch_open {call _} {
    lassign $call _ path access
    if {$access ni {"" r} || [string index $path 0] eq "|"} {require open}
    require read $path
}

proc ::gridcade::watch_source {call _} {
    require read [lindex $call end]
}

proc ::gridcade::watch_option {call _} {
    if {[string match r* [lindex $call 1]]} {require read [lindex $call 2]}
}

# Tk takes any start of a word, such as -fi for -file.
proc ::gridcade::require_for_files {wish call} {
    foreach place [lsearch -all -regexp $call {^-fi(le?)?$}] {
        require $wish [lindex $call $place+1]
    }
}

proc ::gridcade::watch_image {call _} {
    switch -glob -- [lindex $call 1] {
        w - wr* {require change [lindex $call 2]}
        rea* {require read [lindex $call 2]}
        con* - cr* {require_for_files read $call}
    }
}

# Each new image is a command too.
proc ::gridcade::watch_new_image {call failed image _} {
    if {!$failed && [string match c* [lindex $call 1]]} {
        trace add execution $image enter ::gridcade::watch_image
    }
}

# So is each Canvas, which can save itself as PostScript. To watch its every call would
# slow all drawing, so it gets a front that sends the commonest calls straight through.
proc ::gridcade::watch_new_canvas {call failed canvas _} {
    if {$failed} return
    set real ::gridcade::canvas$canvas
    rename ::$canvas $real
    foreach what {create delete coords find type itemcget itemconfigure} {
        dict set straight $what [list $real $what]
    }
    namespace ensemble create -command ::$canvas -prefixes 0 -map $straight \
        -unknown [list ::gridcade::route_canvas_call $real]
    trace add command $real delete [list ::gridcade::remove_front ::$canvas]
}

proc ::gridcade::route_canvas_call {real front what args} {
    if {[string match po* $what]} {require_for_files change $args}
    return [list $real $what]
}

proc ::gridcade::remove_front {front args} {
    rename $front {}
}

apply {{} {
    foreach {name when watcher} {
        interp enter watch_interp
        open enter watch_open
        source enter watch_source
        option enter watch_option
        image enter watch_image
        image leave watch_new_image
        canvas leave watch_new_canvas
        tk::canvas leave watch_new_canvas
    } {
        if {[info commands ::$name] ne ""} {
            trace add execution ::$name $when ::gridcade::$watcher
        }
    }
}}
