//! A way to the API server that can be made slow, or cut.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

pub struct Relay {
    pub(crate) url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    held_until: Instant,
    cut_until: Instant,
    clients: Vec<TcpStream>,
}

impl Relay {
    pub(crate) fn start(server: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        let now = Instant::now();
        let state = Arc::new(Mutex::new(State { held_until: now, cut_until: now, clients: Vec::new() }));
        let shared = Arc::clone(&state);
        thread::spawn(move || {
            listener.incoming().for_each(|client| _ = client.and_then(|it| admit(it, &server, &shared)))
        });
        Self { url, state }
    }

    /// Passes nothing on for this long.
    pub fn hold(&self, time: Duration) {
        self.state.lock().unwrap().held_until = Instant::now() + time;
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
    for (from, to) in [(client.try_clone()?, server.try_clone()?), (server, client)] {
        let state = Arc::clone(state);
        thread::spawn(move || {
            _ = pass_on(&from, &to, &state);
            _ = to.shutdown(Shutdown::Both);
        });
    }
    Ok(())
}

fn pass_on(mut from: &TcpStream, mut to: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut buffer = vec![0; 64 << 10];
    while let length @ 1.. = from.read(&mut buffer)? {
        let held_until = state.lock().unwrap().held_until;
        thread::sleep(held_until.saturating_duration_since(Instant::now()));
        to.write_all(&buffer[..length])?;
    }
    Ok(())
}
