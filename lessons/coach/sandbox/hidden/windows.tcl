# Keep every window off the screen, and let nothing wait for a person.
#
# This is done in Tcl, beneath tkinter, so that tkinter's own code takes each call just
# as it would for a player. Where Tk could refuse an argument, Tk is asked.

rename wm ::gridcade::real_wm
rename toplevel ::gridcade::real_toplevel
::gridcade::real_wm withdraw .
# Tk would add a number, such as "#2", for each other Tk on this screen.
::gridcade::real_wm title . [lindex [winfo name .] 0]

proc toplevel {args} {
    set window [::gridcade::real_toplevel {*}$args]
    ::gridcade::real_wm withdraw $window
    unset -nocomplain ::gridcade::states($window)
    return $window
}

# Make a call on a window that is destroyed again before Tk can show it.
proc ::gridcade::try_on_a_double {what args} {
    real_toplevel .gridcade_double
    try {
        real_wm $what .gridcade_double {*}$args
    } finally {
        destroy .gridcade_double
    }
}

# The state of each window is remembered as the program has set it.
proc ::gridcade::set_state {window state} {
    set ::gridcade::states($window) [
        tcl::prefix match {normal iconic withdrawn zoomed} $state
    ]
    return
}

proc wm {what window args} {
    set states {deiconify normal iconify iconic withdraw withdrawn}
    if {[dict exists $states $what] && $args eq ""} {
        ::gridcade::real_wm state $window
        ::gridcade::set_state $window [dict get $states $what]
    } elseif {$what eq "state" && $args ne ""} {
        ::gridcade::real_wm state $window
        ::gridcade::try_on_a_double state {*}$args
        ::gridcade::set_state $window [lindex $args 0]
    } elseif {$what eq "state"} {
        ::gridcade::real_wm state $window
        if {![info exists ::gridcade::states($window)]} {return normal}
        return $::gridcade::states($window)
    } elseif {$what eq "attributes" && [llength $args] > 1} {
        ::gridcade::real_wm state $window
        # On macOS, even a window that has never shown can fill the screen.
        foreach place [lsearch -all $args -fu*] {
            if {[string is boolean -strict [lindex $args $place+1]]} {lset args $place+1 0}
        }
        ::gridcade::try_on_a_double attributes {*}$args
    } else {
        ::gridcade::real_wm $what $window {*}$args
    }
}

# `winfo id` fails as the real command would, if a window does not exist.

proc tkwait {what name} {
    if {$what ne "variable"} {winfo id $name}
    return
}

proc vwait {args} {}

proc grab {args} {
    if {[lindex $args 0] ni {current release} && [llength $args] > 0} {
        winfo id [lindex $args end]
    }
    return
}

proc bell {args} {
    if {[lindex $args 0] eq "-displayof"} {winfo id [lindex $args 1]}
    return
}

proc tk_popup {menu x y {entry ""}} {
    winfo id $menu
    incr x 0
    incr y 0
    return
}

# The real clipboard belongs to the person at the computer.
proc clipboard {what args} {
    if {$what eq "clear"} {
        unset -nocomplain ::gridcade::clipboard
    } elseif {$what eq "append"} {
        append ::gridcade::clipboard [lindex $args end]
    } elseif {[info exists ::gridcade::clipboard]} {
        return $::gridcade::clipboard
    } else {
        error "CLIPBOARD selection doesn't exist or form \"STRING\" not defined"
    }
    return
}

proc selection {what args} {
    if {$what eq "get"} {clipboard get}
}
