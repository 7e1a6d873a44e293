use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};

use crate::probe::Probe;

#[test]
fn no_listener_can_be_reached() {
    let Some(probe) = Probe::new() else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    probe.assert_guarded("tcp", tcp.local_addr().unwrap().port());
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    probe.assert_guarded("udp", udp.local_addr().unwrap().port());

    let path = probe.folder.path().join("socket");
    let _named = UnixListener::bind(&path).unwrap();
    probe.assert_guarded("unix", path.display());
    let name = path.display().to_string();
    let _abstract =
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
    probe.assert_guarded("abstract", name);
}

#[test]
fn no_socket_can_even_be_made() {
    let Some(probe) = Probe::new() else { return };
    for family in [libc::AF_UNIX, libc::AF_INET, libc::AF_NETLINK] {
        probe.assert_guarded("socket", family);
    }
}
