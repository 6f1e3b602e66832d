"""The options of each kind of widget, canvas item and menu entry, with Tk's defaults under X11."""
from . import tcl

Table = dict[str, str]


def table(*parts: str) -> Table:
    """From words such as `name=default`, or `name` for an empty default. The last one wins."""
    words = (word.partition("=") for part in parts for word in tcl.items(part))
    return {name: default for name, _, default in words}


BOX = """background=#d9d9d9 borderwidth=1 cursor highlightbackground=#d9d9d9 highlightcolor=#000000
    highlightthickness=0 relief=flat takefocus"""
FRAME = BOX + " borderwidth=0 class colormap container=0 height=0 padx=0 pady=0 takefocus=0 visual width=0"
INK = "font=TkDefaultFont foreground=#000000"
LABEL = f"""{BOX} {INK} activebackground=#ececec activeforeground=#000000 anchor=center bitmap compound=none
    disabledforeground=#a3a3a3 height=0 image justify=center padx=1 pady=1 state=normal text textvariable
    underline=-1 width=0 wraplength=0"""
BUTTON = LABEL + " command highlightthickness=1 overrelief"
TOGGLE = BUTTON + " indicatoron=1 offrelief=raised selectcolor=#ffffff selectimage tristateimage tristatevalue"
SELECTION = "selectbackground=#c3c3c3 selectborderwidth=0 selectforeground=#000000"
CARET = "insertbackground=#000000 insertborderwidth=0 insertofftime=300 insertontime=600 insertwidth=2"
FIELD = f"""{BOX} {INK} {SELECTION} background=#ffffff exportselection=1 highlightthickness=1 relief=sunken
    state=normal width=20 xscrollcommand"""
CHECKED = "font=TkTextFont invalidcommand justify=left textvariable validate=none validatecommand"
ENTRY = f"""{FIELD} {CARET} {CHECKED} cursor=xterm disabledbackground=#d9d9d9 disabledforeground=#a3a3a3
    readonlybackground=#d9d9d9"""
SPIN = "command format from=0 increment=1 to=0 values wrap=0"
SLIDE = BOX + " activebackground=#ececec command orient=vertical repeatdelay=300 repeatinterval=100 troughcolor=#b3b3b3"
THEMED = "class cursor style takefocus"
THEMED_FRAME = THEMED + " borderwidth height=0 padding relief width=0"
THEMED_LABEL = THEMED + " compound image padding state=normal text textvariable underline=-1 width"
THEMED_ENTRY = f"{THEMED} {CHECKED} background exportselection=1 foreground show state=normal width=20 xscrollcommand"

# Each kind's class, then its options.
WIDGETS = {kind: (class_name, table(*options)) for kind, (class_name, *options) in {
    "toplevel": ("Toplevel", FRAME, "menu screen use"),
    "frame": ("Frame", FRAME),
    "labelframe": ("Labelframe", FRAME, INK, "borderwidth=2 labelanchor=nw labelwidget relief=groove text"),
    "label": ("Label", LABEL, "takefocus=0"),
    "message": ("Message", BOX, INK, "anchor=center aspect=150 justify=left padx=-1 pady=-1 text textvariable width=0"),
    "button": ("Button", BUTTON, "default=disabled padx=3m pady=1m relief=raised repeatdelay=0 repeatinterval=0"),
    "checkbutton": ("Checkbutton", TOGGLE, "offvalue=0 onvalue=1 variable"),
    "radiobutton": ("Radiobutton", TOGGLE, "value variable=selectedButton"),
    "menubutton": ("Menubutton", LABEL, "direction=below indicatoron=0 menu padx=5 pady=4 takefocus=0"),
    "entry": ("Entry", ENTRY, "show"),
    "spinbox": ("Spinbox", ENTRY, SPIN, """activebackground=#ececec buttonbackground=#d9d9d9 buttoncursor
        buttondownrelief=raised buttonuprelief=raised repeatdelay=400 repeatinterval=100"""),
    "text": ("Text", FIELD, CARET, """autoseparators=1 blockcursor=0 cursor=xterm endline font=TkFixedFont height=24
        inactiveselectbackground=#c3c3c3 insertunfocussed=none maxundo=0 padx=1 pady=1 setgrid=0 spacing1=0 spacing2=0
        spacing3=0 startline tabs tabstyle=tabular undo=0 width=80 wrap=char yscrollcommand"""),
    "listbox": ("Listbox", FIELD, """activestyle=dotbox disabledforeground=#a3a3a3 height=10 justify=left listvariable
        selectmode=browse setgrid=0 yscrollcommand"""),
    "canvas": ("Canvas", BOX, CARET, SELECTION, """borderwidth=0 closeenough=1.0 confine=1 height=265
        highlightthickness=1 offset=0,0 scrollregion state=normal width=378 xscrollcommand xscrollincrement=0
        yscrollcommand yscrollincrement=0"""),
    "scale": ("Scale", SLIDE, INK, """bigincrement=0 digits=0 from=0 highlightthickness=1 label length=100 resolution=1
        showvalue=1 sliderlength=30 sliderrelief=raised state=normal tickinterval=0 to=100 variable width=15"""),
    "scrollbar": ("Scrollbar", SLIDE, "activerelief=raised elementborderwidth=-1 jump=0 relief=sunken width=11"),
    "menu": ("Menu", INK, """activebackground=#ececec activeborderwidth=1 activeforeground=#000000 background=#d9d9d9
        borderwidth=1 cursor=arrow disabledforeground=#a3a3a3 font=TkMenuFont postcommand relief=raised
        selectcolor=#000000 takefocus=0 tearoff=1 tearoffcommand title type=normal"""),
    "ttk::frame": ("TFrame", THEMED_FRAME),
    "ttk::labelframe": ("TLabelframe", THEMED_FRAME, "labelanchor=nw labelwidget text underline=-1"),
    "ttk::label": ("TLabel", THEMED_LABEL, "anchor background borderwidth font foreground justify relief wraplength"),
    "ttk::button": ("TButton", THEMED_LABEL, "command default=normal"),
    "ttk::checkbutton": ("TCheckbutton", THEMED_LABEL, "command offvalue=0 onvalue=1 variable"),
    "ttk::radiobutton": ("TRadiobutton", THEMED_LABEL, "command value=1 variable=::selectedButton"),
    "ttk::menubutton": ("TMenubutton", THEMED_LABEL, "direction=below menu"),
    "ttk::entry": ("TEntry", THEMED_ENTRY),
    "ttk::combobox": ("TCombobox", THEMED_ENTRY, "height=10 postcommand values"),
    "ttk::spinbox": ("TSpinbox", THEMED_ENTRY, SPIN),
    "ttk::scale": ("TScale", THEMED, "command from=0 length=100 orient=horizontal state=normal to=1 value=0 variable"),
    "ttk::scrollbar": ("TScrollbar", THEMED, "command orient=vertical"),
    "ttk::separator": ("TSeparator", THEMED, "orient=horizontal"),
    "ttk::progressbar": ("TProgressbar", THEMED, """length=100 maximum=100 mode=determinate orient=horizontal phase=0
        value=0.0 variable"""),
    "ttk::notebook": ("TNotebook", THEMED, "height=0 padding width=0"),
}.items()}

# How a ttk widget looks where neither it nor its style says.
THEME = table(INK, "background=#d9d9d9 disabledforeground=#a3a3a3 anchor=w justify=left relief=flat")
THEMED_FIELD = table("background=#ffffff borderwidth=1 relief=sunken disabledbackground=#d9d9d9")
THEME_BY_CLASS = {
    "TLabelframe": table("borderwidth=2 relief=groove"),
    "TLabel": table("borderwidth=1"),
    "TButton": table("anchor=center borderwidth=1 padding=3 relief=raised width=-9"),
    "TCheckbutton": table("indicatoron=1"),
    "TRadiobutton": table("indicatoron=1"),
    "TMenubutton": table('borderwidth=1 indicatoron=1 "padding=10 3" relief=raised'),
    "TEntry": THEMED_FIELD, "TCombobox": THEMED_FIELD, "TSpinbox": THEMED_FIELD,
}

FILLED = "activefill activestipple disabledfill disabledstipple fill offset=0,0 state stipple tags"
STROKED = FILLED + " activedash activewidth=0.0 dash dashoffset=0 disableddash disabledwidth=0.0 width=1.0"
OUTLINED = STROKED + " activeoutline disabledoutline outline=#000000 outlineoffset=0,0 outlinestipple"
CURVED = "fill=#000000 joinstyle=round smooth=0 splinesteps=12"
ITEMS = {
    "arc": table(OUTLINED, "extent=90.0 start=0.0 style=pieslice"),
    "image": table("activeimage anchor=center disabledimage image state tags"),
    "line": table(STROKED, CURVED, 'arrow=none "arrowshape=8 10 3" capstyle=butt'),
    "oval": table(OUTLINED),
    "polygon": table(OUTLINED, CURVED, "outline"),
    "rectangle": table(OUTLINED),
    "text": table(FILLED, "anchor=center angle=0.0 fill=#000000 font=TkDefaultFont justify=left text underline=-1 width=0"),
    "window": table("anchor=center height=0 state tags width=0 window"),
}

MENU_ENTRY = """accelerator activebackground activeforeground background bitmap columnbreak=0 command compound=none
    font foreground hidemargin=0 image label state=normal underline=-1"""
MENU_ENTRIES = {
    "cascade": table(MENU_ENTRY, "menu"),
    "checkbutton": table(MENU_ENTRY, "indicatoron=1 offvalue=0 onvalue=1 selectcolor selectimage variable"),
    "command": table(MENU_ENTRY),
    "radiobutton": table(MENU_ENTRY, "indicatoron=1 selectcolor selectimage value variable=selectedButton"),
    "separator": table("background"),
    "tearoff": table("background state=normal"),
}
LISTBOX_ROW = table("background foreground selectbackground selectforeground")
TEXT_TAG = table("""background bgstipple borderwidth elide fgstipple font foreground justify lmargin1 lmargin2 offset
    overstrike relief rmargin selectbackground selectforeground spacing1 spacing2 spacing3 tabs underline wrap""")
TAB = table("compound image padding=0 state=normal sticky=nsew text underline=-1")
