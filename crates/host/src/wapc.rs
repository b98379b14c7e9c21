//! The host's side of waPC. The `wapc` crates neither count instructions nor lend a callback per call.

use anyhow::{Result, bail};
use guest::HostCall;
use scoped_tls_hkt::scoped_thread_local;
use wasmtime::{
    Caller, Engine, Extern, InstancePre, Linker, Memory, Store, StoreLimits, StoreLimitsBuilder, format_err,
};

use crate::Outcome;

/// This is about as many instructions as the policy server's default timeout allows.
pub(crate) const MAX_INSTRUCTIONS: u64 = 4_000_000_000;
const MAX_MEMORY: usize = 1 << 30;

// The callback is kept in a thread-local, because it borrows its cluster and a store's data must be `'static`.
scoped_thread_local!(static HOST: for<'a> HostCall<'a>);

#[derive(Default)]
pub(crate) struct Exchange {
    operation: Vec<u8>,
    payload: Vec<u8>,
    /// The guest's reply, or its error.
    reply: Vec<u8>,
    /// The last host call's reply, or its error.
    host_reply: Vec<u8>,
    limits: StoreLimits,
}

type Guest<'a> = Caller<'a, Exchange>;

pub(crate) fn call(
    linked: &InstancePre<Exchange>,
    operation: &str,
    payload: &[u8],
    host: HostCall<'_>,
    fuel: u64,
) -> Result<Outcome> {
    let limits = StoreLimitsBuilder::new().memory_size(MAX_MEMORY).build();
    let exchange =
        Exchange { operation: operation.into(), payload: payload.into(), limits, ..Exchange::default() };
    let mut store = Store::new(linked.module().engine(), exchange);
    store.limiter(|exchange| &mut exchange.limits);
    store.set_fuel(fuel)?;
    let lengths = (u32::try_from(operation.len())?, u32::try_from(payload.len())?);
    let instance = linked.instantiate(&mut store)?;
    let succeeded = HOST.set(host, || {
        instance.get_typed_func::<(), ()>(&mut store, "wapc_init")?.call(&mut store, ())?;
        instance.get_typed_func::<(u32, u32), u32>(&mut store, "__guest_call")?.call(&mut store, lengths)
    })?;
    let memory_bytes = instance.get_memory(&mut store, "memory").map_or(0, |memory| memory.data_size(&store));
    let instructions = fuel - store.get_fuel()?;
    let reply = store.into_data().reply;
    if succeeded != 1 {
        bail!("the module failed: {}", String::from_utf8_lossy(&reply));
    }
    Ok(Outcome { reply, instructions, memory_bytes })
}

pub(crate) fn linker(engine: &Engine) -> wasmtime::Result<Linker<Exchange>> {
    let mut linker = Linker::new(engine);
    linker.func_wrap("wapc", "__guest_request", |mut guest: Guest<'_>, operation: u32, payload: u32| {
        write(&mut guest, operation, |exchange| &exchange.operation)?;
        write(&mut guest, payload, |exchange| &exchange.payload)
    })?;
    for name in ["__guest_response", "__guest_error"] {
        linker.func_wrap("wapc", name, |mut guest: Guest<'_>, at: u32, length: u32| {
            read(&mut guest, at, length).map(|reply| guest.data_mut().reply = reply)
        })?;
    }
    for name in ["__host_response", "__host_error"] {
        linker.func_wrap("wapc", name, |mut guest: Guest<'_>, at: u32| {
            write(&mut guest, at, |exchange| &exchange.host_reply)
        })?;
        linker.func_wrap("wapc", &format!("{name}_len"), |guest: Guest<'_>| {
            guest.data().host_reply.len() as u32
        })?;
    }
    linker.func_wrap("wapc", "__console_log", |_: u32, _: u32| {})?;
    linker.func_wrap(
        "wapc",
        "__host_call",
        |mut guest: Guest<'_>,
         _: u32,
         _: u32,
         namespace: u32,
         namespace_len: u32,
         name: u32,
         name_len: u32,
         at: u32,
         len: u32| {
            let namespace = String::from_utf8(read(&mut guest, namespace, namespace_len)?)?;
            let name = String::from_utf8(read(&mut guest, name, name_len)?)?;
            let payload = read(&mut guest, at, len)?;
            let reply = HOST.with(|host| host(&namespace, &name, &payload));
            let succeeded = u32::from(reply.is_ok());
            guest.data_mut().host_reply = reply.unwrap_or_else(String::into_bytes);
            wasmtime::Result::<u32>::Ok(succeeded)
        },
    )?;
    Ok(linker)
}

fn memory(guest: &mut Guest<'_>) -> wasmtime::Result<Memory> {
    guest
        .get_export("memory")
        .and_then(Extern::into_memory)
        .ok_or_else(|| format_err!("the module exports no memory"))
}

fn read(guest: &mut Guest<'_>, at: u32, length: u32) -> wasmtime::Result<Vec<u8>> {
    let bytes = memory(guest)?.data(guest).get(at as usize..at as usize + length as usize);
    bytes.map(<[u8]>::to_vec).ok_or_else(|| format_err!("the module points outside its memory"))
}

fn write(guest: &mut Guest<'_>, at: u32, pick: fn(&Exchange) -> &Vec<u8>) -> wasmtime::Result<()> {
    let (memory, exchange) = memory(guest)?.data_and_store_mut(guest);
    let bytes = pick(exchange);
    let place = memory.get_mut(at as usize..at as usize + bytes.len());
    place
        .map(|place| place.copy_from_slice(bytes))
        .ok_or_else(|| format_err!("the module points outside its memory"))
}
