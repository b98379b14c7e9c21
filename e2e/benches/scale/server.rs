//! The built modules on the policy server, and what that process spends.

use std::fs;
use std::time::{Duration, Instant};

use e2e::api::{Reply, objects, stream};
use e2e::{Run, Stack, checkout, read};
use serde_json::{Value, json};

/// A newly started server, which is stopped and uninstalled when this is dropped.
pub struct Server<'s> {
    stack: &'s Stack,
    manifests: String,
    earlier_watchers: usize,
}

pub struct Timed {
    pub reply: Reply,
    pub time: Duration,
}

impl<'s> Server<'s> {
    pub fn start(stack: &'s Stack) -> Self {
        Self::start_with(stack, &json!({}), &[])
    }

    /// With the chart's defaults but for these values. If policies are named, only those run.
    pub fn start_with(stack: &'s Stack, values: &Value, only: &[&str]) -> Self {
        let artifacts = checkout("artifacts");
        // The watchers are counted in the log.
        let verbose = "policyServer.extraSpec.env[0].name=KUBEWARDEN_LOG_LEVEL,policyServer.extraSpec.env[0].value=info";
        let mut helm = stack.helm(&format!("template bulkhead --set registry=unused,{verbose} --values -"));
        let mut rendered =
            objects(&helm.arg(artifacts.join("chart")).run_with(&values.to_string()).succeeds().stdout);
        rendered.retain_mut(|object| {
            let Some(policy) = object["metadata"]["labels"]["bulkhead/policy"].as_str().map(str::to_owned)
            else {
                return true;
            };
            object["spec"]["module"] = format!("file://{}/wasm/{policy}.wasm", artifacts.display()).into();
            only.is_empty() || only.contains(&policy.as_str())
        });
        let manifests = stream(&rendered);
        stack.kubectl_with("create --validate=false -f -", &manifests).succeeds();
        let earlier_watchers = watchers_in_log(stack);
        stack.reconcile();
        Self { stack, manifests, earlier_watchers }
    }

    /// A dry run of a deletion, or with an object of its creation.
    pub fn send(&self, path: &str, object: Option<&Value>) -> Timed {
        let start = Instant::now();
        let reply = self.stack.api.dry_run(path, object).unwrap();
        assert!(reply.status < 300 || reply.body.contains("denied the request"), "{path}: {reply:?}");
        Timed { reply, time: start.elapsed() }
    }

    /// Of all its threads, in the kernel's ticks of 10 ms.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.about_process("stat");
        let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
        Duration::from_millis(
            10 * fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>(),
        )
    }

    pub fn peak_memory(&self) -> String {
        let status = self.about_process("status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        format!("{} MB", peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() * 1024 / 1_000_000)
    }

    /// None is ever stopped.
    pub fn watchers(&self) -> usize {
        watchers_in_log(self.stack) - self.earlier_watchers
    }

    fn about_process(&self, file: &str) -> String {
        read(format!("/proc/{}/{file}", self.stack.process_id("bulkhead")))
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.stack.kubectl_with("delete --wait=false -f -", &self.manifests).succeeds();
            self.stack.reconcile();
        }
    }
}

impl Timed {
    pub fn is_admitted(&self) -> bool {
        self.reply.status < 300
    }

    /// Such as `refused in 12 ms`.
    pub fn outcome(&self) -> String {
        let outcome = match self.reply.status {
            500 => "refused with code 500",
            300.. => "refused",
            _ if self.reply.warnings.contains("(lookup-failed)") => "admitted with `lookup-failed`",
            _ => "admitted in silence",
        };
        format!("{outcome} in {}", shown(self.time))
    }
}

pub fn shown(time: Duration) -> String {
    match time.as_millis() {
        0..10 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        milliseconds @ 10..1_000 => format!("{milliseconds} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

fn watchers_in_log(stack: &Stack) -> usize {
    let log = fs::read_to_string(stack.sandbox.log("policy-server-bulkhead")).unwrap_or_default();
    log.matches("creating new reflector").count()
}
