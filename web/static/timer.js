// A hidden tab slows its own timers to one a minute, but not a Worker's. This one keeps the ride going.
setInterval(() => postMessage(0), 250);
