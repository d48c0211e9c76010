// Lets "Shut down" and "Console" on the screen work without root.
polkit.addRule(function (action, subject) {
    var shutsDown = action.id === "org.freedesktop.login1.power-off" ||
        action.id === "org.freedesktop.login1.power-off-multiple-sessions";
    var opensConsole = action.id === "org.freedesktop.systemd1.manage-units" &&
        action.lookup("verb") === "start" && action.lookup("unit") === "getty@tty1.service";
    if (subject.user === "aviation" && (shutsDown || opensConsole)) {
        return polkit.Result.YES;
    }
});
