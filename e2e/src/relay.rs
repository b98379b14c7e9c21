//! A proxy in front of a server, which can delay, hold or cut its connections.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::POLL;

const TLS_APPLICATION_DATA: u8 = 23;

pub struct Relay {
    pub url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    delay: Duration,
    held_until: Instant,
    cut_until: Instant,
    withholding: Withholding,
    clients: Vec<TcpStream>,
}

#[derive(Clone, Copy, PartialEq)]
enum Withholding {
    Nothing,
    NextReply,
    /// The replies to the client at this address are withheld.
    From(SocketAddr),
}

impl Relay {
    /// Starts a relay to this host and port.
    pub fn start(server: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        let now = Instant::now();
        let state = State {
            delay: Duration::ZERO,
            held_until: now,
            cut_until: now,
            withholding: Withholding::Nothing,
            clients: Vec::new(),
        };
        let state = Arc::new(Mutex::new(state));
        let (server, shared) = (server.to_owned(), Arc::clone(&state));
        thread::spawn(move || {
            listener.incoming().for_each(|client| _ = client.and_then(|it| admit(it, &server, &shared)))
        });
        Self { url, state }
    }

    /// Makes each request take this much longer.
    pub fn delay(&self, time: Duration) {
        self.state.lock().unwrap().delay = time;
    }

    /// Passes nothing on for this long, or until it is called again.
    pub fn hold(&self, time: Duration) {
        self.state.lock().unwrap().held_until = Instant::now() + time;
    }

    /// Passes on the next request, and keeps its reply back. Other connections go on.
    pub fn withhold_next_reply(&self) {
        self.state.lock().unwrap().withholding = Withholding::NextReply;
    }

    pub fn is_withholding(&self) -> bool {
        matches!(self.state.lock().unwrap().withholding, Withholding::From(_))
    }

    pub fn release(&self) {
        self.state.lock().unwrap().withholding = Withholding::Nothing;
    }

    /// Ends every connection and takes none for this long, as a restart of the API server does.
    pub fn cut(&self, time: Duration) {
        let mut state = self.state.lock().unwrap();
        state.cut_until = Instant::now() + time;
        state.clients.drain(..).for_each(|client| _ = client.shutdown(Shutdown::Both));
    }
}

fn admit(client: TcpStream, server: &str, state: &Arc<Mutex<State>>) -> io::Result<()> {
    if Instant::now() < state.lock().unwrap().cut_until {
        return Ok(());
    }
    let server = TcpStream::connect(server)?;
    state.lock().unwrap().clients.push(client.try_clone()?);
    for (from, to, are_requests) in
        [(client.try_clone()?, server.try_clone()?, true), (server, client, false)]
    {
        let state = Arc::clone(state);
        thread::spawn(move || {
            _ = pass_on(&from, &to, are_requests, &state);
            _ = to.shutdown(Shutdown::Both);
        });
    }
    Ok(())
}

fn pass_on(
    mut from: &TcpStream,
    mut to: &TcpStream,
    are_requests: bool,
    state: &Mutex<State>,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut buffer = vec![0; 64 << 10];
    let held_for = || state.lock().unwrap().held_until.checked_duration_since(Instant::now());
    let client = if are_requests { from.peer_addr()? } else { to.peer_addr()? };
    while let length @ 1.. = from.read(&mut buffer)? {
        if are_requests {
            let withholding = &mut state.lock().unwrap().withholding;
            if *withholding == Withholding::NextReply {
                *withholding = Withholding::From(client);
            }
        }
        while !are_requests && state.lock().unwrap().withholding == Withholding::From(client) {
            thread::sleep(POLL);
        }
        while let Some(left) = held_for() {
            thread::sleep(left.min(POLL));
        }
        to.write_all(&buffer[..length])?;
        // Peeking at the next TLS record's type keeps the handshake from being delayed. Data that comes during the wait
        // shares one delay.
        let mut record_type = [0];
        if are_requests && from.peek(&mut record_type)? > 0 && record_type == [TLS_APPLICATION_DATA] {
            let delay = state.lock().unwrap().delay;
            thread::sleep(delay);
        }
    }
    Ok(())
}
