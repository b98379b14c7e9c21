//! A policy server that answers from what a test sets, and records what it is asked.

use std::cell::RefCell;

use bulkhead_guest::validate;
use serde_json::{Value, json};

use crate::sample::{POLICY, Response, payload, widget};

type ErrorFor = dyn Fn(&str) -> Option<String>;

pub struct Server {
    /// The Widget CRD without its metadata, or `null` if it is not installed.
    pub definition: Value,
    /// The error for a list of CRDs, if any.
    pub definition_error: Option<&'static str>,
    /// The reply to a list of Widgets.
    pub list: String,
    /// The error for a get of this name, if any.
    pub get_error: Box<ErrorFor>,
    /// The reply to `can_i` for a verb and resource.
    pub access: fn(&str, &str) -> Result<bool, String>,
    /// The rules of the server's own ClusterRole, or the error for a get of it.
    pub role: Result<Value, &'static str>,
    pub endpoint_slices: Result<Value, String>,
    pub settings: Value,
    pub user_info: Value,
}

pub struct Exchange {
    pub response: Response,
    /// The operation and payload of each host call so far.
    pub calls: Vec<(String, Value)>,
}

impl Server {
    /// Returns a server on which this many Widgets use the object that is deleted.
    pub fn with_users(users: usize) -> Self {
        Self {
            definition: json!({"spec": {"versions": [version("v1", true, true)]}}),
            list: json!({"items": (0..users).map(|index| user(&format!("u{index:03}"))).collect::<Value>()})
                .to_string(),
            definition_error: None,
            get_error: Box::new(|_| None),
            access: |_, _| Ok(true),
            role: Ok(json!([])),
            endpoint_slices: Ok(json!([])),
            settings: json!({}),
            user_info: json!({"username": "alice"}),
        }
    }

    pub fn delete(&self) -> Exchange {
        let mut payload = payload("DELETE", &Value::Null, &widget("w", json!({})), self.settings.clone());
        payload["request"]["userInfo"] = self.user_info.clone();
        self.send(&payload)
    }

    pub fn probe(&self) -> Exchange {
        self.send(&json!({"request": {"kind": {"kind": "PodTemplate"}}, "settings": self.settings}))
    }

    pub fn ping(&self) -> Exchange {
        let object = json!({"metadata": {"labels": {kit::probe::PING_LABEL: "true"}}});
        self.send(&json!({"request": {"kind": {"kind": "PodTemplate"}, "object": object}, "settings": self.settings}))
    }

    fn send(&self, payload: &Value) -> Exchange {
        let calls = RefCell::new(Vec::new());
        let response = validate(&POLICY, payload.to_string().as_bytes(), &|namespace, operation, call| {
            if namespace == "tracing" {
                return Ok(Vec::new());
            }
            let call: Value = serde_json::from_slice(call).unwrap();
            calls.borrow_mut().push((operation.to_owned(), call.clone()));
            self.answer(operation, &call)
                .map(String::into_bytes)
                .map_err(|error| format!("Host error: {error}"))
        });
        Exchange { response: response.into(), calls: calls.take() }
    }

    fn answer(&self, operation: &str, call: &Value) -> Result<String, String> {
        let reply = match (operation, call["kind"].as_str()) {
            ("can_i", _) => {
                let asked =
                    |key: &str| call["subject_access_review"]["resource_attributes"][key].as_str().unwrap();
                json!({"allowed": (self.access)(asked("verb"), asked("resource"))?})
            }
            ("list_resources_all", Some("CustomResourceDefinition")) => {
                self.definition_error.map_or(Ok(()), Err)?;
                let mut definition = self.definition.clone();
                definition["metadata"] = json!({"name": "widgets.example.com"});
                // Another CRD mentions the name too.
                let owners = json!([{"name": "widgets.example.com"}]);
                let other = json!({"metadata": {"name": "gadgets.example.com", "ownerReferences": owners}});
                let items =
                    [(call["field_selector"].is_null(), other), (!self.definition.is_null(), definition)];
                let items =
                    Vec::from_iter(items.into_iter().filter(|(is_listed, _)| *is_listed).map(|(_, it)| it));
                return Ok(format!("{:#}", json!({"items": items})));
            }
            (_, Some("ClusterRole")) => json!({"rules": self.role.clone()?}),
            (_, Some("EndpointSlice")) => json!({"items": self.endpoint_slices.clone()?}),
            ("get_resource", _) => {
                let name = call["name"].as_str().unwrap();
                (self.get_error)(name).map_or(Ok(user(name)), Err)?
            }
            _ => return Ok(self.list.clone()),
        };
        Ok(reply.to_string())
    }
}

impl Exchange {
    pub fn has_listed_widgets(&self) -> bool {
        self.calls_for("Widget").iter().any(|(operation, _)| operation.starts_with("list"))
    }

    pub fn calls_for(&self, kind: &str) -> Vec<&(String, Value)> {
        self.calls.iter().filter(|(_, call)| call["kind"] == kind).collect()
    }
}

pub fn user(name: &str) -> Value {
    widget(name, json!({"uses": "w"}))
}

pub fn version(name: &str, served: bool, storage: bool) -> Value {
    json!({"name": name, "served": served, "storage": storage})
}
