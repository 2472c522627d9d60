const noExponent = {
  create(context) {
    const check = (node) => {
      if (node.operator.startsWith("**")) {
        context.report({ node, message: "** differs between engines. Multiply, or use pow from core." });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

const noModuleState = {
  create: (context) => ({
    "Program > VariableDeclaration, Program > ExportNamedDeclaration > VariableDeclaration"(node) {
      if (node.kind !== "const") {
        context.report({
          node,
          message: "Module-level state is not saved. Keep it in the state or a cache.",
        });
      }
    },
  }),
};

export default {
  meta: { name: "determinism" },
  rules: { "no-exponent": noExponent, "no-module-state": noModuleState },
};
