//! A link as a QR code.

use std::net::Ipv4Addr;

use qrcodegen::QrCodeEcc;
use serde::{Deserialize, Serialize};

/// The dark modules as an SVG path, in a square of `size` units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub size: i32,
    pub path: String,
}

impl QrCode {
    /// `None` if somebody else's phone could not open the link.
    pub fn of_link(link: &str) -> Option<Self> {
        let link = Some(link).filter(|link| is_public(link))?;
        let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
        let size = code.size();
        let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(Self { size, path })
    }
}

/// Whether the address is on the web, and not a file, this device or its own network.
pub fn is_public(link: &str) -> bool {
    let Some(rest) = link
        .strip_prefix("https://")
        .or(link.strip_prefix("http://"))
    else {
        return false;
    };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    if let Ok(ip) = host.parse::<Ipv4Addr>() {
        return !(ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified());
    }
    let local = ["localhost", "local", "lan", "internal", "arpa"];
    (host.rsplit_once('.')).is_some_and(|(_, ending)| !local.contains(&ending))
}
