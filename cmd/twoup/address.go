package main

import (
	"net"
	"net/netip"
	"strconv"
)

// localURL is where this machine reaches a listener. It says localhost where it can: that is a secure context even over HTTP.
func localURL(scheme string, listener netip.AddrPort) string {
	host := listener.Addr().Unmap().String()
	if listener.Addr().IsUnspecified() {
		host = "localhost"
	}
	return scheme + "://" + net.JoinHostPort(host, strconv.Itoa(int(listener.Port()))) + "/"
}

// lanURL is where a phone reaches an HTTPS listener, given this machine's addresses. It is empty if no phone can.
func lanURL(listener netip.AddrPort, own []netip.Addr) string {
	ip := listener.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = likeliestLAN(own)
	}
	if !ip.IsValid() || ip.IsLoopback() {
		return ""
	}
	return "https://" + netip.AddrPortFrom(ip, listener.Port()).String() + "/"
}

// likeliestLAN tries the range of home routers first, and that of container bridges last.
func likeliestLAN(own []netip.Addr) netip.Addr {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"} {
		for _, ip := range own {
			if netip.MustParsePrefix(network).Contains(ip) {
				return ip
			}
		}
	}
	return netip.Addr{}
}

// ownAddresses lists the addresses of the working interfaces, tunnels apart. What cannot be listed is left out.
func ownAddresses() []netip.Addr {
	var own []netip.Addr
	interfaces, _ := net.Interfaces()
	for _, network := range interfaces {
		if network.Flags&(net.FlagRunning|net.FlagPointToPoint) != net.FlagRunning {
			continue
		}
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}
