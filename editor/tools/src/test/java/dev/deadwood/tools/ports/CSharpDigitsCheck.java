package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Programs;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The C# engine reads every number of a save as Java does, and writes it with Java's digits. */
class CSharpDigitsCheck {
    private static final List<String> NUMBERS = new ArrayList<>(List.of(
            "0",
            "0.1",
            "1e23",
            "2e23",
            "9007199254740993",
            "2.2250738585072011e-308",
            "2.4703282292062328e-324",
            "2.4703282292062327e-324",
            "1.7976931348623158e308",
            "123456789012345678901234567890",
            "1e-99999999"));

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        for (int power = -1074; power <= 1023; power += Math.abs(power) < 70 ? 1 : 11) {
            addAround(Math.scalb(1.0, power));
        }
        for (int power = -323; power <= 308; power += Math.abs(power) < 25 ? 1 : 7) {
            addAround(Double.parseDouble("1e" + power));
        }
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            addAround(Double.longBitsToDouble(random.nextLong(0x7fe0000000000000L)));
            addAround(random.nextDouble() * -100);
        }
        Files.write(folder.resolve("numbers.txt"), NUMBERS);
        Engines.mcs(folder, List.of("-out:main.exe"), Engines.sources("Runtime", "Tests~/Unity", "Tests~/Digits.cs"))
                .succeeded();
    }

    @Test
    void onMono() {
        compare(Programs.run(folder, "mono", "main.exe", "numbers.txt").succeeded());
    }

    @Test
    void onDotNet() throws IOException {
        assumeDotNet(folder);
        compare(Programs.run(folder, "dotnet", "main.exe", "numbers.txt").succeeded());
    }

    /** Lets .NET run the {@code main.exe} in a folder. If that is not installed, the test is skipped. */
    static void assumeDotNet(Path folder) throws IOException {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(each -> Files.isExecutable(Path.of(each, "dotnet"))));
        Files.writeString(folder.resolve("main.runtimeconfig.json"), """
                {"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"},
                 "configProperties": {"System.Globalization.Invariant": true}}}""");
    }

    /** The number, its neighbours, and the point half way to the next, which must round to the even one. */
    private static void addAround(double number) {
        Stream.of(Math.nextDown(number), number, Math.nextUp(number))
                .forEach(each -> NUMBERS.add(Json.of(each).toString()));
        NUMBERS.add(new BigDecimal(number)
                .add(new BigDecimal(Math.nextUp(number)))
                .multiply(new BigDecimal("0.5"))
                .toString());
    }

    private static void compare(String output) {
        List<String> lines = output.lines().toList();
        assertThat(lines).hasSameSizeAs(NUMBERS);
        for (int i = 0; i < lines.size(); i++) {
            double wanted = Double.parseDouble(NUMBERS.get(i));
            List<String> got = List.of(lines.get(i).split(" "));
            assertThat(Long.parseLong(got.get(0))).as(NUMBERS.get(i)).isEqualTo(Double.doubleToLongBits(wanted));
            assertThat(new BigDecimal(got.get(1)))
                    .as(NUMBERS.get(i))
                    .isEqualByComparingTo(Json.of(wanted).value());
        }
    }
}
